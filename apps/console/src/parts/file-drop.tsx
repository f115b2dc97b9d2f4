import { Upload } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";

/** A button that picks a file. A file that is dropped anywhere on the page counts too. */
export function FileDrop({ label, onFile }: { label: string; onFile: (file: File) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) onFile(file);
    };
    const controller = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, handle, controller);
    return () => controller.abort();
  }, [onFile]);

  function take(picker: HTMLInputElement): void {
    const [file] = picker.files ?? [];
    if (file) onFile(file);
    picker.value = "";
  }

  return (
    <>
      <button title="Or drop a file on the page" onClick={() => input.current?.click()}>
        <Upload /> {label}
      </button>
      <input ref={input} hidden type="file" accept=".xml,.csv,.tsv,.json" onChange={({ target }) => take(target)} />
    </>
  );
}
