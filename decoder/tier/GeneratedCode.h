#pragma once

#include "decoder/base/Message.h"
#include "decoder/base/Units.h"
#include "decoder/tier/Specialization.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>

namespace unspool {

struct Plan;

/// A processor for which code can be generated. Its functions are called on the compiler's thread, and may throw.
struct CodeTarget {
    std::string_view rules;
    std::string gpu; ///< As in Specialization.
    /// All else about the processor on which its code depends.
    std::function<std::string()> identity;
    /// Gives the bytes of PlanConstants::targetTable. Without one there are none.
    std::function<std::string(const Plan&)> table;
    /// Turns what LLVM made into what the cache keeps. Without one that is the same.
    std::function<std::string(const std::string&)> assemble;
    /// Without one the module loads it.
    std::function<std::unique_ptr<LoadedCode>(const std::string&)> load;
    std::vector<const char*> functions;
};

/// The code of one plan for one processor, which a thread of its own fetches from the cache or compiles. Nothing waits
/// for that thread unless it asks to, not even the end of the program. Any thread may use this.
class GeneratedCode : public std::enable_shared_from_this<GeneratedCode> {
public:
    enum class Effort : u8 { None, LookUp, Compile };

    struct State {
        /// By CodeTarget::functions, and good for as long as this object exists. Empty until they are ready.
        std::vector<void*> functions;
        Message failure;
        double seconds = 0; ///< That compiling or loading took.
    };

    GeneratedCode(const std::shared_ptr<const Plan>& plan, CodeTarget target);

    /// Returns at once.
    void request(Effort effort);
    /// Compiles, and returns once that has ended or `stop` says so.
    void await(const std::stop_token& stop);
    /// Null until the code is ready or has failed. Then it never changes.
    const State* outcome() const { return m_ended.load(std::memory_order_acquire) ? &m_state : nullptr; }

private:
    void work(const std::string& cacheFolder);
    bool obtain(Effort effort, const std::string& cacheFolder);

    const std::weak_ptr<const Plan> m_plan;
    const CodeTarget m_target;

    std::mutex m_mutex; ///< Guards the efforts and `m_working`.
    std::condition_variable_any m_changed;
    Effort m_wanted = Effort::None;
    Effort m_made = Effort::None;
    bool m_working = false;

    // The working thread's, until `m_ended`.
    State m_state;
    std::unique_ptr<LoadedCode> m_code;
    std::atomic<bool> m_ended = false;
};

/// For the end of main(), which is to return `status`. While code is being made it ends the program at once instead,
/// since a GPU's driver would wait for its compiler, or be taken down under it.
int leaveWithoutCompiler(int status);

} // namespace unspool
