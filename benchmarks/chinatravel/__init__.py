"""The ChinaTravel benchmark (Shao et al., ICLR 2026): its queries in, its plan format out."""
