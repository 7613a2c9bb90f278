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
  - Installing: install.md
  - Tutorial:
      - tutorial/index.md
      - tutorial/python.md
      - tutorial/fortran.md
      - tutorial/c.md
      - tutorial/cpp.md
  - How to:
      - troubleshooting.md
      - wheels.md
      - portable.md
      - mpifort.md
      - translate.md
      - gpus.md
      - clusters.md
      - migrating.md
  - Guides:
      - python.md
      - fortran.md
      - c.md
      - cpp.md
      - reference/handles.md
      - reference/buffers.md
      - reference/transfers.md
      - reference/windows.md
      - reference/devices.md
      - reference/checks.md
      - reference/doctor.md
      - reference/run.md
      - reference/conventions.md
  - Reference:
      - reference/index.md
      - reference/c.md
      - reference/cpp.md
      - reference/fortran.md
      - reference/python.md
      - reference/rust.md
  - Background:
      - architecture.md
      - reference/known-issues.md
      - reference/platforms.md
      - performance.md
      - performance-tables.md
      - source/CHANGELOG.md
  - For contributors:
      - source/CONTRIBUTING.md
      - contributing/testing.md
      - contributing/differential-tester.md
      - contributing/fortran-compilers.md
      - contributing/gpus.md
