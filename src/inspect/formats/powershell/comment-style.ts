/** What stands before and after each line of a signature block. */
export interface CommentStyle {
  open: string;
  close: string;
}

const STYLES: [extension: RegExp, style: CommentStyle][] = [
  [/\.(?:ps1|psm1|psd1)$/i, { open: '# ', close: '' }],
  [/\.(?:ps1xml|psc1|cdxml)$/i, { open: '<!-- ', close: ' -->' }],
  [/\.mof$/i, { open: '/* ', close: ' */' }],
];

/** The style for a file that PowerShell signs, and undefined for any other. */
export function commentStyleOf(name: string): CommentStyle | undefined {
  return STYLES.find(([extension]) => extension.test(name))?.[1];
}
