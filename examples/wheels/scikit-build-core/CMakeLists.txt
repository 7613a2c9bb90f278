cmake_minimum_required(VERSION 3.18)
project(from_cpp CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(mpishim REQUIRED)

nanobind_add_module(_mean mean.cpp)
target_link_libraries(_mean PRIVATE mpishim::portable mpishim::python)
install(TARGETS _mean DESTINATION from_cpp)
