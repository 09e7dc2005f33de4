import type { ComponentProps } from "react";

interface Props extends Omit<ComponentProps<"form">, "onSubmit"> {
  onSend: () => void;
  /** While the last sending awaits its answer, another is ignored. */
  busy?: boolean;
}

/** A form that is sent by script. The browser still checks its required fields first. */
export function Form({ onSend, busy, ...rest }: Props) {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSend();
      }}
    />
  );
}
