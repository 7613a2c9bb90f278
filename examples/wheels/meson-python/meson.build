project('from-fortran', 'c', 'fortran')
py = import('python').find_installation(pure: false)

mpifort = find_program('mpishim-mpifort')
fc = {'MPISHIM_FC': ' '.join(meson.get_compiler('fortran').cmd_array())}
compiling = run_command(mpifort, '-showme:compile', env: fc, check: true)
linking = run_command(mpifort, '-norpath', '-showme:link', env: fc, check: true)

# The rest is what any f2py module needs.
ask = 'import @0@; print(@0@.get_include())'
numpy = run_command(py, '-c', ask.format('numpy'), check: true).stdout().strip()
f2py = run_command(py, '-c', ask.format('numpy.f2py'), check: true).stdout().strip()
wrappers = custom_target(
  input: 'mean.f90',
  output: ['_meanmodule.c', '_mean-f2pywrappers.f'],
  command: [py, '-m', 'numpy.f2py', '@INPUT@', '-m', '_mean', '--lower'],
)

py.extension_module(
  '_mean',
  ['mean.f90', wrappers, f2py / 'fortranobject.c'],
  c_args: ['-I' + numpy, '-I' + f2py],
  fortran_args: compiling.stdout().split(),
  link_args: linking.stdout().split(),
  subdir: 'from_fortran',
  install: true,
)
py.install_sources('from_fortran/__init__.py', subdir: 'from_fortran')
