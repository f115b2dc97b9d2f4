import type { Definition } from "@actiontable/schema";
import type { Edit } from "../draft.ts";

export interface SettingsProps {
  definition: Definition;
  edit: Edit;
}
