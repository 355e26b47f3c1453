#include "app/cli/Troubles.h"

#include "app/cli/Carriers.h"
#include "app/cli/Terminal.h"
#include "app/common/Language.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace unspool::cli {
namespace {

bool isCut(const std::vector<Reason>& reasons)
{
    return std::any_of(reasons.begin(), reasons.end(), [](const Reason& reason) { return reason.cut; });
}

QJsonObject reasonJson(const Reason& reason, const Layout& layout)
{
    QJsonObject object{{"problem", problemName(reason.problem)},
                       {"cut", reason.cut},
                       {"bit", static_cast<qint64>(reason.position)},
                       {"line", static_cast<qint64>(reason.location.line)},
                       {"message", QString::fromStdString(reason.message.text())}};
    if (reason.location.file != 0)
        object["file"] = QString::fromStdString(layout.schema->files[reason.location.file]);
    if (reason.node != kNone)
        object["element"] = QString::fromStdString(layout.path(reason.node));
    return object;
}

} // namespace

bool Troubles::endsCut()
{
    const StreamIndex& index = m_browser.index();
    return index.packetsEnd < index.stream->size() && isCut(m_browser.reasons(m_browser.row(m_browser.rowCount() - 1)));
}

void Troubles::printEach(u64 limit, const std::stop_token& stop, const std::function<QString(const StreamRow&)>& text)
{
    if (limit == 0 || count() == 0)
        return;
    QString pending;
    const auto visit = [&](const StreamRow& row) {
        pending += text(row);
        if (pending.size() > 1 << 16)
            print(std::exchange(pending, {}));
        return --limit > 0;
    };
    m_browser.forEachTrouble(visit, stop);
    print(pending);
    if (stop.stop_requested())
        throw Cancelled();
}

QString Troubles::reasonsText(const StreamRow& row)
{
    QStringList texts;
    for (const Reason& reason : m_browser.reasons(row))
        texts.append(inUserLanguage(reason.message));
    return texts.join("\n    ");
}

void Troubles::printLines(u64 limit, const std::stop_token& stop)
{
    const bool cut = endsCut();
    printEach(limit, stop, [&](const StreamRow& row) {
        const QString what = !row.isGap ? Cli::tr("packet %1").arg(valueOf(row.packet))
                             : cut && row.row + 1 == m_browser.rowCount() ? Cli::tr("cut packet")
                                                                          : Cli::tr("gap");
        return "  " +
               Cli::tr("Offset %1, %2, length %3: %4")
                   .arg(QString::number(fileOffsetOf(row)), what, QString::number(row.length), reasonsText(row)) +
               '\n';
    });
}

void Troubles::printJsonArray(u64 limit, const std::stop_token& stop)
{
    const char* separator = "";
    print("[");
    printEach(limit, stop, [&](const StreamRow& row) -> QString {
        QJsonArray reasons;
        for (const Reason& reason : m_browser.reasons(row))
            reasons.append(reasonJson(reason, *m_browser.index().layout));
        QJsonObject object{{"type", row.isGap ? "gap" : "marked"},
                           {"offset", static_cast<qint64>(fileOffsetOf(row))},
                           {"length", static_cast<qint64>(row.length)},
                           {"reasons", reasons}};
        if (!row.isGap)
            object["packet"] = static_cast<qint64>(row.packet);
        return std::exchange(separator, ",") + QJsonDocument(object).toJson(QJsonDocument::Compact);
    });
    print("]");
}

void Troubles::explainMismatch()
{
    const StreamIndex& index = m_browser.index();
    tell(index.packets == 0 ? Cli::tr("No packet matches the schema. Check that it is the one for this stream.")
                            : Cli::tr("Most of the stream does not match the schema. Check that it is the right one."));
    m_browser.forEachTrouble([&](const StreamRow& row) {
        tell(Cli::tr("The first failure is at offset %1: %2").arg(fileOffsetOf(row)).arg(reasonsText(row)));
        return false;
    });
}

ExitStatus Troubles::conclude(const Arguments& arguments)
{
    const StreamIndex& index = m_browser.index();
    const bool hasLosses = tellLosses(*index.stream);
    if (count() == 0)
        return hasLosses && arguments.has("strict") ? ExitStatus::Damaged : ExitStatus::Done;
    QString line = Cli::tr("Marked packets: %1. Gaps: %2. Bytes in gaps: %3.")
                       .arg(countText(index.marked), countText(index.gaps), countText(index.gapBytes));
    const bool cut = endsCut();
    if (cut)
        line += ' ' + Cli::tr("The last packet is cut.");
    tell(line);

    const bool onlyCut = cut && index.gaps == 1 && index.packets > 0;
    if (!onlyCut && index.gapBytes > (index.stream->size() - index.preambleBytes) / 2)
        explainMismatch();
    return arguments.has("strict") ? ExitStatus::Damaged : ExitStatus::Done;
}

void tellFallback(Backend finisher, const Message& failure, const Message& gpuWarning)
{
    if (!failure.empty()) {
        tell(Cli::tr("The GPU failed, so the %1 backend finished on the CPU: %2")
                 .arg(backendName(finisher), inUserLanguage(failure)));
    } else if (!gpuWarning.empty()) {
        tell(inUserLanguage(gpuWarning));
    }
}

} // namespace unspool::cli
