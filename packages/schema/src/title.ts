/** A piece of a title: text as it stands, or an attribute's value. */
export type TitlePart = string | { wdo: string; attribute: string };

/** `{Order.number}: {Order.supplier}` has three parts. A placeholder without a dot gives an empty attribute. */
export function parseTitle(template: string): TitlePart[] {
  return template.split(/\{([^{}]*)\}/).flatMap((piece, at): TitlePart | [] => {
    if (at % 2 === 0) return piece || [];
    const [wdo = "", attribute = ""] = piece.trim().split(/\.(.*)/s);
    return { wdo, attribute };
  });
}
