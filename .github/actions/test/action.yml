name: Build and test
description: Sets up Node and micromamba, then runs the tests, which leave the site in dist/site.

inputs:
  run:
    description: The commands that test it
    default: .ci/run

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 20
        cache: npm
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    # The toolchain, with the system libraries that Emscripten builds on first use.
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cache/gridwave
          ~/Library/Caches/gridwave
          ~/AppData/Local/gridwave
        key: toolchain-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('environment.yml') }}
    - run: ${{ inputs.run }}
      shell: bash
