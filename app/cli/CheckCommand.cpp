#include "app/cli/Inputs.h"
#include "app/cli/StructureSizes.h"
#include "app/cli/Terminal.h"
#include "decoder/base/Plural.h"
#include "decoder/plan/Compile.h"
#include "decoder/plan/Disassembly.h"

#include <QSet>

namespace unspool::cli {
namespace {

QString bitsText(u64 bits)
{
    if (bits % 8 != 0)
        return Cli::tr("%1 bits", nullptr, pluralOf(bits)).arg(countText(bits));
    return Cli::tr("%1 bytes", nullptr, pluralOf(bits / 8)).arg(countText(bits / 8));
}

QString sizeInWords(const BitSize& size, u64 multipleOfBits = 1)
{
    if (size.fixed)
        return bitsText(roundUp(size.total(), multipleOfBits));
    if (size.total() == 0)
        return Cli::tr("varies");
    return Cli::tr("at least %1").arg(bitsText(roundUp(size.total(), multipleOfBits)));
}

ExitStatus run(const Arguments& arguments)
{
    const LoadedSchema loaded = readSchema(arguments, arguments.operand(0), Warnings::All);
    const Schema& schema = *loaded.layout->schema;
    if (arguments.has("plan")) {
        print(QString::fromStdString(disassemble(*compilePlan(loaded.layout))));
        return ExitStatus::Done;
    }

    StructureSizes sizes(schema);
    QList<QStringList> rows;
    QSet<QStringList> listed; // An XTCE container is a structure for each of its uses.
    for (const Structure& structure : schema.structures) {
        const QStringList row{QString::fromStdString(structure.name), sizeInWords(sizes.of(structure))};
        if (!structure.name.empty() && !listed.contains(row))
            rows.append(*listed.insert(row));
    }
    if (schema.preamble)
        rows.append({Cli::tr("(the preamble)"), sizeInWords(sizes.of(*schema.preamble), 8)});
    rows.append({Cli::tr("%1 (the packet)").arg(QString::fromStdString(schema.packet.name)),
                 sizeInWords(sizes.of(schema.packet), 8)});
    print(Cli::tr("Structures:") + '\n' + table(rows));
    return ExitStatus::Done;
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .operands = {"SCHEMA"},
            .summary = Cli::tr("Reports a schema's errors and warnings, then its structures with their sizes."),
            .options =
                readerOptions() +
                QList<CommandOption>{{{"plan"}, {}, Cli::tr("Print the compiled steps in place of the structures.")}},
            .examples = {"radar.xml", "mission.xtce.xml --root CCSDSPacket --with types.xtce.xml"},
            .run = run};
}

} // namespace unspool::cli
