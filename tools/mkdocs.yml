site_name: mpishim
docs_dir: ../docs
site_dir: ../build/site
use_directory_urls: false
hooks: [site_hooks.py]
theme:
  name: readthedocs
  # It would fetch a script from another site.
  highlightjs: false
validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn
not_in_nav: /source/

nav:
  - Overview: index.md
  - install.md
  - tutorial.md
  - Languages:
      - python.md
      - fortran.md
      - c.md
      - cpp.md
  - How to:
      - mpifort.md
      - portable.md
      - wheels.md
      - translate.md
      - troubleshooting.md
      - gpus.md
      - clusters.md
      - migrating.md
  - Every call:
      - reference/index.md
      - reference/python.md
      - reference/fortran.md
      - reference/c.md
      - reference/cpp.md
      - reference/rust.md
  - Rules and rare cases:
      - reference/python-rules.md
      - reference/fortran-rules.md
      - reference/cpp-rules.md
      - reference/portable-mpi.md
      - reference/handles.md
      - reference/checks.md
      - reference/buffers.md
      - reference/transfers.md
      - reference/windows.md
      - reference/devices.md
      - reference/doctor.md
      - reference/run.md
      - reference/conventions.md
      - reference/building.md
      - reference/platforms.md
      - reference/known-issues.md
  - Background:
      - performance.md
      - performance-tables.md
      - source/CHANGELOG.md
  - For contributors:
      - source/CONTRIBUTING.md
      - architecture.md
      - contributing/testing.md
      - contributing/checking.md
      - contributing/fortran-compilers.md
      - contributing/gpus.md
      - contributing/differential-tester.md
