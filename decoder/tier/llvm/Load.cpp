#include "decoder/tier/Specialization.h"
#include "decoder/tier/llvm/Start.h"

#include <llvm/ExecutionEngine/Orc/ExecutionUtils.h>
#include <llvm/ExecutionEngine/Orc/ObjectLinkingLayer.h>

namespace unspool {
namespace {

namespace orc = llvm::orc;

class LinkedObject final : public LoadedCode {
public:
    explicit LinkedObject(std::string_view objectFile)
    {
        // A failed look-up reports it too.
        m_session.setErrorReporter(llvm::consumeError);
        // The rules call the C library's functions for memory and mathematics.
        m_library.addGenerator(orThrow(orc::DynamicLibrarySearchGenerator::GetForCurrentProcess('\0')));
        orThrow(m_linker.add(m_library, llvm::MemoryBuffer::getMemBufferCopy(objectFile)));
    }
    LinkedObject(const LinkedObject&) = delete;
    LinkedObject& operator=(const LinkedObject&) = delete;
    ~LinkedObject() override { llvm::consumeError(m_session.endSession()); }

    void* function(const char* name) override
    {
        return orThrow(m_session.lookup({&m_library}, name)).getAddress().toPtr<void*>();
    }

private:
    orc::ExecutionSession m_session{orThrow(orc::SelfExecutorProcessControl::Create())};
    orc::ObjectLinkingLayer m_linker{m_session};
    orc::JITDylib& m_library = m_session.createBareJITDylib("generated");
};

} // namespace
} // namespace unspool

unspool::LoadedCode* unspoolLoad(std::string_view objectFile)
{
    unspool::startLlvm();
    return new unspool::LinkedObject(objectFile);
}
