# goreleaser release --snapshot --clean builds everything into dist/.
version: 2
project_name: creel

before:
  hooks:
    - mkdir -p build/completions
    - sh -c 'for shell in bash zsh fish powershell; do go run ./cmd/creel completion $shell > build/completions/creel.$shell; done'
    - mv build/completions/creel.powershell build/completions/creel.ps1
    - sh -c 'go run ./cmd/creel man > build/creel.1 && gzip -9nf build/creel.1'
    - go run ./tools/site build/site

builds:
  - main: ./cmd/creel
    env: [CGO_ENABLED=0]
    goos: [windows, darwin, linux]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/creel-calc/creel/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - id: program
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README*.md
      - docs/*.md
      - docs/images/*
      - examples
      - src: build/completions/*
        dst: completions
      - src: build/creel.1.gz
        dst: man/creel.1.gz
  - id: site
    meta: true
    name_template: "creel_{{ .Version }}_site"
    formats: [zip]
    files:
      - LICENSE
      - src: build/site
        dst: .

nfpms:
  - formats: [deb]
    maintainer: The Creel project
    description: Exact odds, prices and plans for WEBFISHING and VRChat's Fish!
    license: MIT
    section: games
    contents:
      - { src: build/completions/creel.bash, dst: /usr/share/bash-completion/completions/creel }
      - { src: build/completions/creel.zsh, dst: /usr/share/zsh/vendor-completions/_creel }
      - { src: build/completions/creel.fish, dst: /usr/share/fish/vendor_completions.d/creel.fish }
      - { src: build/creel.1.gz, dst: /usr/share/man/man1/creel.1.gz }
      - { src: LICENSE, dst: /usr/share/doc/creel/copyright }
      - { src: README.md, dst: /usr/share/doc/creel/README.md }
      - { src: README.ja.md, dst: /usr/share/doc/creel/README.ja.md }
      - { src: docs, dst: /usr/share/doc/creel/docs, type: tree }
      - { src: examples, dst: /usr/share/doc/creel/examples, type: tree }

checksum:
  name_template: checksums.txt

snapshot:
  version_template: 0.1.0-dev

changelog:
  disable: true
