import { crc32 } from "node:zlib";
import { corrupt } from "./error.ts";

export const RECORD_LENGTH = 3900;

/** One WDO of one instance, as it stands in the tables. */
export interface StoredWdo {
  instanceId: string;
  name: string;
  /** The piece in the data record; null if only overflow records were found. */
  piece: string | null;
  overflowCount: number;
  checksum: number;
  overflow: OverflowRecord[];
}

export interface OverflowRecord {
  /** From 1. */
  sequence: number;
  piece: string;
}

/** Cuts XML into the data record's piece and the overflow pieces. A cut never splits a surrogate pair. */
export function splitXml(xml: string): string[] {
  if (xml.length <= RECORD_LENGTH) return [xml];
  const pieces: string[] = [];
  for (let start = 0; start < xml.length;) {
    const splitsPair = (xml.codePointAt(start + RECORD_LENGTH - 1) ?? 0) > 0xffff;
    const end = start + RECORD_LENGTH - (splitsPair ? 1 : 0);
    pieces.push(xml.slice(start, end));
    start = end;
  }
  return pieces;
}

// It covers the owner too, so that records moved from another instance do not pass. Signed, to fit a SQL integer.
function checksumOf(instanceId: string, name: string, xml: string): number {
  return crc32(`${instanceId}\n${name}\n${xml}`) | 0;
}

export function toRecords(instanceId: string, name: string, xml: string): StoredWdo {
  const pieces = splitXml(xml);
  return {
    instanceId,
    name,
    piece: pieces[0] as string,
    overflowCount: pieces.length - 1,
    checksum: checksumOf(instanceId, name, xml),
    overflow: pieces.slice(1).map((piece, index) => ({ sequence: index + 1, piece })),
  };
}

/** Gives the XML back whole, or throws `WDO_CORRUPT`. `overflow` must be in the order of its sequence numbers. */
export function joinRecords({ instanceId, name, piece, overflowCount, checksum, overflow }: StoredWdo): string {
  if (piece === null) throw corrupt(instanceId, name, "its data record is missing");
  if (overflow.length !== overflowCount) {
    throw corrupt(instanceId, name, `it should have ${overflowCount} overflow records and has ${overflow.length}`);
  }
  let xml = piece;
  for (const [index, record] of overflow.entries()) {
    if (record.sequence !== index + 1) throw corrupt(instanceId, name, `overflow record ${index + 1} is missing`);
    xml += record.piece;
  }
  if (checksumOf(instanceId, name, xml) !== checksum) {
    throw corrupt(instanceId, name, "a record was altered, or records were swapped");
  }
  return xml;
}

/** A data record (sequence 0) or an overflow record, as a query gives it. */
export interface RecordRow {
  instance_id: string;
  name: string;
  sequence: number;
  piece: string;
  overflow_count: number;
  checksum: number;
}

/** Gathers one instance's rows, in any order, by WDO. */
export function gatherRecords(instanceId: string, rows: readonly RecordRow[]): StoredWdo[] {
  const wdos = new Map<string, StoredWdo>();
  // The host may have told its driver to give whole numbers as text or as bigints.
  for (const row of rows.toSorted((a, b) => Number(a.sequence) - Number(b.sequence))) {
    const { name, piece } = row;
    const sequence = Number(row.sequence);
    const wdo = wdos.get(name) ?? {
      instanceId,
      name,
      piece: null,
      overflowCount: Number(row.overflow_count),
      checksum: Number(row.checksum),
      overflow: [],
    };
    wdos.set(name, wdo);
    if (sequence === 0 && wdo.piece === null) wdo.piece = piece;
    else wdo.overflow.push({ sequence, piece });
  }
  return [...wdos.values()];
}
