import type { ComponentProps } from "react";

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  onChange: (value: string) => void;
}

export function Field({ label, onChange, ...input }: Props) {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        className="input"
        autoCapitalize="none"
        required
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </label>
  );
}
