cmake_minimum_required(VERSION 3.20)
project(RadarPeaks LANGUAGES CXX)

find_package(Unspool REQUIRED)
add_executable(radar-peaks main.cpp)
target_link_libraries(radar-peaks PRIVATE Unspool::Unspool)
