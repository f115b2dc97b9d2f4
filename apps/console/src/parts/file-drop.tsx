import { Upload } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";

/** A button that picks files. Those that are dropped anywhere on the page count too. */
export function FileDrop({ label, onFiles }: { label: string; onFiles: (files: File[]) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop" && event.dataTransfer.files.length > 0) onFiles([...event.dataTransfer.files]);
    };
    const controller = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, handle, { capture: true, signal: controller.signal });
    return () => controller.abort();
  }, [onFiles]);

  function take(picker: HTMLInputElement): void {
    if (picker.files?.length) onFiles([...picker.files]);
    picker.value = "";
  }

  return (
    <>
      <button title="Or drop a file on the page" onClick={() => input.current?.click()}>
        <Upload /> {label}
      </button>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        accept=".xlsx,.xml,.csv,.tsv,.json,.js,.vbs"
        onChange={({ target }) => take(target)}
      />
    </>
  );
}
