import { type Definition, type FileFormat, writeTableFile } from "@actiontable/schema";
import { useMutation } from "@tanstack/react-query";
import { ChevronDown, Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Menu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { saveAs } from "../../parts/save-as.ts";
import { ErrorNotice } from "../../parts/status.tsx";

const FORMATS = {
  xlsx: "The table for Excel",
  csv: "The table as CSV",
  xml: "The table as ADO XML",
  json: "The whole definition as JSON",
};

async function download(definition: Definition, format: FileFormat): Promise<void> {
  const content =
    format === "json" ? JSON.stringify(definition, null, 2) : await writeTableFile(definition.actionTable, format);
  saveAs(`${definition.name}.${format}`, content);
}

export function Downloads({
  definition,
  onError,
}: {
  definition: Definition;
  onError?(error: Error): void;
}): ReactNode {
  const { mutate, error } = useMutation({
    mutationFn: (format: FileFormat) => download(definition, format),
    onError: (cause) => onError?.(cause),
  });
  return (
    <>
      {!onError && <ErrorNotice error={error} />}
      <MenuTrigger>
        <Button>
          <Download /> Download <ChevronDown />
        </Button>
        <Popover className="popover" placement="bottom end">
          <Menu className="menu" onAction={(format) => mutate(format as FileFormat)}>
            {Object.entries(FORMATS).map(([format, label]) => (
              <MenuItem key={format} id={format}>
                {label}
              </MenuItem>
            ))}
          </Menu>
        </Popover>
      </MenuTrigger>
    </>
  );
}
