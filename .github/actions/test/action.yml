name: Build, test and lint
description: Sets up Node and micromamba, then runs .ci/run, which leaves the site in dist/site.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 20
        cache: npm
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    # The toolchain, with the system libraries that Emscripten builds on first use.
    - uses: actions/cache@v5
      with:
        path: ~/.cache/gridwave
        key: toolchain-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('environment.yml') }}
    - run: .ci/run
      shell: bash
