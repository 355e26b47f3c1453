#pragma once

// What passes between the program and the module that holds LLVM. The module knows nothing of packets: it is given
// rules as bitcode and tables as bytes, and makes the code that those rules amount to on those tables.

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace unspool {

struct Specialization {
    /// For each node, those that may come next.
    using Graph = std::map<std::uint32_t, std::vector<std::uint32_t>>;

    std::string_view rules;
    std::string gpu; ///< Such as sm_90; empty for the CPU at hand.
    /// The constant `unspoolConstants` is a pointer to each of these arrays, followed by `scalars`.
    std::vector<std::string> arrays;
    std::string scalars;
    std::vector<Graph> graphs; ///< By the first argument of `unspoolFollow`.
};

/// Machine code that is ready to run, for as long as this exists.
class LoadedCode {
public:
    virtual ~LoadedCode() = default;
    /// Throws where there is none of that name.
    virtual void* function(const char* name) = 0;
};

} // namespace unspool

// Any thread may call these. They throw std::exception.
extern "C" {
/// Gives an object file for the CPU, or PTX for a GPU.
[[gnu::visibility("default")]] void unspoolCompile(const unspool::Specialization& request, std::string& code);
[[gnu::visibility("default")]] unspool::LoadedCode* unspoolLoad(std::string_view objectFile);
}
