version: 2
updates:
  # An update of a bundled package needs `npm run bundle` too, or CI finds dist/ stale.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
    groups:
      minor-and-patch:
        update-types: [minor, patch]
    ignore:
      # ts-jest and typescript-eslint exclude TypeScript 7, and commander 15 needs Node 22.
      - dependency-name: typescript
        update-types: [version-update:semver-major]
      - dependency-name: commander
        update-types: [version-update:semver-major]
      - dependency-name: '@types/node'
        update-types: [version-update:semver-major]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
    cooldown:
      default-days: 7
