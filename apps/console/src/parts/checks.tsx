import type { ReactNode } from "react";

export function Check({
  label,
  isChecked,
  onChange,
}: {
  label: ReactNode;
  isChecked: boolean | undefined;
  onChange(isChecked: boolean): void;
}): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={isChecked ?? false} onChange={({ target }) => onChange(target.checked)} /> {label}
    </label>
  );
}

interface ChecksProps<Item> {
  legend: string;
  offered: readonly Item[];
  chosen: readonly Item[];
  labelOf?(item: Item): string;
  onChange(chosen: Item[]): void;
}

/** What is chosen is shown even if it is not offered, so that it can be taken off. */
export function Checks<Item extends string | number>({
  legend,
  offered,
  chosen,
  labelOf = String,
  onChange,
}: ChecksProps<Item>): ReactNode {
  const all = [...new Set([...offered, ...chosen])];
  return (
    <fieldset className="checks">
      <legend>{legend}</legend>
      {all.map((item) => (
        <Check
          key={item}
          label={labelOf(item)}
          isChecked={chosen.includes(item)}
          onChange={(isChecked) => onChange(isChecked ? [...chosen, item] : chosen.filter((each) => each !== item))}
        />
      ))}
    </fieldset>
  );
}
