cmake_minimum_required(VERSION 3.16)
project(hello C Fortran)

find_package(mpishim REQUIRED COMPONENTS fortran)

add_executable(hello_c hello.c)
target_link_libraries(hello_c mpishim::mpishim)

add_executable(hello_static hello.c)
target_link_libraries(hello_static mpishim::static)

add_executable(hello_fortran app/main.f90)
target_link_libraries(hello_fortran mpishim::fortran)
