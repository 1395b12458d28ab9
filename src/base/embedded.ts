// Unpacks what the build has embedded as base64: see src/build/assembly.ts.

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function instantiate<Exports>(base64: string): Exports {
  const abort = (): never => {
    throw new Error('The WebAssembly kernel aborted');
  };
  return new WebAssembly.Instance(new WebAssembly.Module(fromBase64(base64)), { env: { abort } }).exports as Exports;
}
