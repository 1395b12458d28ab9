// The files of the built site, and which of them load together.
import type { Rolldown } from 'vite';

const PAGE = /\/app\/pages\/.*\/(\w+Page)\.vue$/;

export interface SiteFile {
  /** The scripts and style sheets that must load with it. */
  readonly needs: readonly string[];
  /** The pages whose code it holds. */
  readonly pages: readonly string[];
}

export function loadedWith(files: ReadonlyMap<string, SiteFile>, names: readonly string[]): string[] {
  const loaded = new Set(names);
  for (const name of loaded) for (const needed of files.get(name)?.needs ?? []) loaded.add(needed);
  return [...loaded];
}

function linksOf(file: Rolldown.OutputBundle[string], entries: readonly string[]): SiteFile {
  if (file.type === 'asset') return { needs: file.fileName === 'index.html' ? entries : [], pages: [] };
  return {
    needs: [...file.imports, ...(file.viteMetadata?.importedCss ?? [])],
    pages: file.moduleIds.flatMap((id) => PAGE.exec(id)?.[1] ?? []),
  };
}

export function siteFilesOf(bundle: Rolldown.OutputBundle): Map<string, SiteFile> {
  const built = Object.values(bundle);
  const entries = built.flatMap((file) => (file.type === 'chunk' && file.isEntry ? file.fileName : []));
  return new Map(built.map((file) => [file.fileName, linksOf(file, entries)]));
}
