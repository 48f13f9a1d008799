name: Set up
description: Installs Node and micromamba, and restores the C++ toolchain.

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
