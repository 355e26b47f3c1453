// What is generated for the CPU: see core/Generating.h.

#include "decoder/cpu/GeneratedWalk.h"

namespace unspool {
namespace {

struct RowSink : NullSink {
    static constexpr bool kWantsRows = true;

    UNSPOOL_RULE void row(u32 run, const Row& row)
    {
        // A call to make room would cost every row its registers.
        if (__builtin_expect(!writer.hasRoom(run), 0))
            unspoolGiveUp();
        writer.add(run, RowLists::shapeOf(runOf(unspoolConstants.tables, run, row)), row);
    }

    RowLists::Writer writer;
};

} // namespace

bool unspoolWalk(const i64* preamble, const u8* packet, const Room& room, RowLists::Writer& writer, Walked& walked)
{
    Tables tables = unspoolConstants.tables;
    tables.preamble = preamble;
    const Program& program = known(tables).decode;
    RowSink sink{{}, writer};
    i64 work = 0;
    walked = Walk<RowSink>(tables, registersFor(program), packet, room, sink, work).run(program, VerifyChecksums);
    writer.goOnFrom(sink.writer);
    return true;
}

} // namespace unspool
