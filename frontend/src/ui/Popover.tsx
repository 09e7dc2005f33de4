import * as Radix from "@radix-ui/react-popover";
import { type ReactElement, type ReactNode, useState } from "react";

interface Props {
  label: string;
  trigger: ReactElement;
  align?: "start" | "end";
  children: (close: () => void) => ReactNode;
}

export function Popover({ label, trigger, align = "start", children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="popover" aria-label={label} align={align} sideOffset={6} collisionPadding={12}>
          {children(() => setOpen(false))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
