version: 2
project_name: widget

builds:
  - id: windows
    env: [CGO_ENABLED=0]
    goos: [windows]
    goarch: [amd64, arm64]
    # Without the build's time in the program, a re-run has the same bytes and reuses its request.
    ldflags: ['-s -w -X main.version={{ .Version }}']
    hooks:
      post:
        - cmd: signstep sign "{{ .Path }}"
          output: true

archives:
  - formats: [zip]

checksum:
  name_template: checksums.txt
