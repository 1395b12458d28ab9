declare module '*?base64' {
  const text: string;
  export default text;
}

declare module 'markdown-it-container' {
  import type { MarkdownIt } from 'markdown-it';
  export default function container(markdown: MarkdownIt, name: string): void;
}
