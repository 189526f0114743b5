module.exports = {
  appId: 'org.example.widget',
  files: ['out/**'],
  // A file inside app.asar is not signed.
  asarUnpack: ['**/*.node'],
  // GitHub renames an asset that has spaces, and latest.yml would then not find it.
  artifactName: 'widget-${version}-${arch}-setup.${ext}',
  publish: { provider: 'github', owner: 'your-org', repo: 'widget' },
  win: {
    target: { target: 'nsis', arch: ['x64', 'arm64'] },
    // Without this, only .exe files are signed.
    signExts: ['.dll', '.node'],
    // Version 27 has `sign: { type: 'signtool', sign, publisherName }` in its place.
    signtoolOptions: {
      sign: process.env.SIGNSTEP_ELECTRON_BUILDER,
      // The certificate's name. Without it, updates are not checked for a signer.
      publisherName: 'SignPath Foundation',
    },
  },
};
