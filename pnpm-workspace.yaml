packages:
  - apps/*
  - packages/*
  - e2e
onlyBuiltDependencies:
  - esbuild
# dependency-cruiser parses with the JavaScript API of TypeScript, which version 7 does not have.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^5.9
