# make install     build, and install under PREFIX
# make uninstall   remove that again; give it the same folders
# docs/reference/building.md describes the variables.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
# Not INCLUDEDIR itself: pkg-config drops -I/usr/include, where gfortran seeks no modules.
FMODDIR ?= $(INCLUDEDIR)/mpishim

FORTRAN ?= yes
FEATURES ?=
PROFILE ?= release
CARGO ?= cargo

install_target := $(or $(CARGO_TARGET_DIR),target)
install_built = $(install_target)$(addprefix /,$(CARGO_BUILD_TARGET))/$(PROFILE:dev=debug)
install_settings = DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' BINDIR='$(BINDIR)' LIBDIR='$(LIBDIR)' \
	INCLUDEDIR='$(INCLUDEDIR)' DATADIR='$(DATADIR)' FMODDIR='$(FMODDIR)'

.PHONY: install uninstall

# Under sudo there is often no cargo. Then what `make` built is installed.
install:
	$(if $(is_linux),,$(error make install works only on Linux; elsewhere use pip, or the checkout))
	$(if $(filter yes no,$(FORTRAN)),,$(error FORTRAN is '$(FORTRAN)'; give yes or no))
	$(if $(shell command -v '$(CARGO)'),$(CARGO) build --profile $(PROFILE) --features '$(FEATURES)', \
	    $(if $(FEATURES),$(error FEATURES=$(FEATURES) needs cargo, which is not in PATH)))
	$(if $(wildcard $(install_built)/libmpishim.so)$(shell command -v '$(CARGO)'), \
	    $(MAKE) '$(install_built)/libmpishim_link_tests.a')
	$(if $(filter yes,$(FORTRAN)),$(MAKE) -C fortran BUILD_DIR='$(abspath $(install_target))/fortran')
	@$(install_settings) tools/packaging/install.sh install '$(install_built)' \
	    $(if $(filter yes,$(FORTRAN)),'$(install_target)/fortran')

uninstall:
	@$(install_settings) tools/packaging/install.sh uninstall
