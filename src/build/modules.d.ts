declare module '*?base64' {
  const text: string;
  export default text;
}

declare module 'virtual:networks' {
  /** A file in src/engine/network/weights: its bytes for Node, or its address for the browser. */
  export type NetworkFile = { readonly variants: readonly string[]; readonly digest: string } & (
    { readonly base64: string } | { readonly url: string }
  );
  const files: readonly NetworkFile[];
  export default files;
}

declare module 'virtual:engine-digest' {
  const digest: string;
  export default digest;
}

declare module 'markdown-it-container' {
  import type { MarkdownIt } from 'markdown-it';
  export default function container(markdown: MarkdownIt, name: string): void;
}
