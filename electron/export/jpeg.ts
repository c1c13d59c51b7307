/** Whether a picture's segments lead to a frame header, which is all that a PDF reads of it. */
export const isJpeg = (base64: string): boolean => {
  const bytes = Buffer.from(base64, 'base64')
  for (let at = 2; at + 10 < bytes.length && bytes[at] === 0xff; at += 2 + bytes.readUInt16BE(at + 2))
    if ([0xc0, 0xc1, 0xc2].includes(bytes[at + 1] ?? 0))
      return bytes.readUInt16BE(at + 5) > 0 && bytes.readUInt16BE(at + 7) > 0
  return false
}
