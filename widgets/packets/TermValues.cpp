#include "widgets/packets/TermValues.h"

#include "decoder/query/QueryEngine.h"
#include "widgets/common/Wording.h"

#include <QCoreApplication>

namespace unspool {
namespace {

constexpr qsizetype kRemembered = 1024;

} // namespace

QString TermValues::text(const QString& term, PacketNumber packet) const
{
    Entry& own = entry(term);
    if (!own.term)
        return {};
    if (const auto found = own.texts.constFind(valueOf(packet)); found != own.texts.constEnd())
        return *found;
    if (own.texts.size() == kRemembered)
        own.texts.clear();
    try {
        const auto value = valuesIn(m_store.index(), *own.term, {&packet, 1}).front();
        return own.texts[valueOf(packet)] = value ? QString::fromStdString(own.term->format.text(*value)) : QString();
    } catch (const Error& error) {
        return translated(error.message());
    }
}

TermValues::Entry& TermValues::entry(const QString& term) const
{
    if (m_index.lock() != m_store.index())
        m_entries.clear();
    m_index = m_store.index();
    Entry& own = m_entries[term];
    if (own.term || !own.error.isEmpty() || !m_store.index())
        return own;
    try {
        own.term = compileTerm(m_store.index()->plan, term.toStdString());
        if (own.term->isList) {
            own.term.reset();
            own.error = QCoreApplication::translate("unspool::TermValues", "A packet has several values of this.");
        }
    } catch (const Error& error) {
        own.error = translated(error.message());
    }
    return own;
}

} // namespace unspool
