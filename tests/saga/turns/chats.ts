const wrapped = (text, width) =>
  text
    .split('\n')
    .map((line) => line.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trimEnd())
    .join('\n')
export const CHATS = {
  'as sent': (text) => text,
  'on one line': (text) => text.replaceAll('\n', ' '),
  rewrapped: (text) => wrapped(text, 24),
  'quoted and rewrapped': (text) => wrapped(text, 38).replace(/^/gm, '> > '),
  'with curled quotes': (text) => text.replaceAll("'", '’').replace(/"(.*?)"/g, '“$1”'),
  'in a code block, from Windows': (text) => `\`\`\`\n${text}\n\`\`\``.replaceAll('\n', '\r\n'),
  'with hard spaces': (text) => text.replaceAll(' ', '\u00a0'),
}
