# ctest reads this before it runs any test, so the programs under test speak English whatever the developer's locale is.
set(ENV{LC_ALL} C.UTF-8)
unset(ENV{LANGUAGE})
