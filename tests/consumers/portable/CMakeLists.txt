cmake_minimum_required(VERSION 3.16)
project(size C CXX)

find_package(mpishim REQUIRED)
add_executable(by_target size.c)
target_link_libraries(by_target mpishim::portable)

find_package(MPI REQUIRED COMPONENTS C CXX)
add_executable(by_find_mpi size.c)
target_link_libraries(by_find_mpi MPI::MPI_C)
