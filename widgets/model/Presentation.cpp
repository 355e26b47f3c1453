#include "widgets/model/Presentation.h"

#include <utility>

namespace unspool {

void Presentation::setChoices(Choices choices)
{
    const Choices before = std::exchange(m_choices, std::move(choices));
    if (before.rows != m_choices.rows)
        emit rowsChanged();
    if (before.filter != m_choices.filter)
        emit filterChanged();
    if (before.sort != m_choices.sort)
        emit sortChanged();
    emit encodingsChanged();
    emit columnsChanged();
}

Encoding Presentation::encodingOf(const Layout& layout, NodeId node) const
{
    const Encoding general = m_choices.allEncoding.value_or(layout.nodes[node].member->encoding);
    if (m_choices.encodings.isEmpty())
        return general;
    return m_choices.encodings.value(QString::fromStdString(layout.path(node)), general);
}

void Presentation::setEncoding(const Layout& layout, NodeId node, std::optional<Encoding> encoding)
{
    for (NodeId id = node; id < layout.nodes[node].end; ++id) {
        if (layout.nodes[id].shape != Node::Shape::Number)
            continue;
        const QString path = QString::fromStdString(layout.path(id));
        if (encoding)
            m_choices.encodings.insert(path, *encoding);
        else
            m_choices.encodings.remove(path);
    }
    emit encodingsChanged();
}

void Presentation::setAllEncodings(std::optional<Encoding> encoding)
{
    m_choices.allEncoding = encoding;
    m_choices.encodings.clear();
    emit encodingsChanged();
}

void Presentation::toggleColumn(const QString& path)
{
    if (!m_choices.columns.removeOne(path))
        m_choices.columns << path;
    emit columnsChanged();
}

void Presentation::setTermShown(const QString& term, bool shown)
{
    if (!shown) {
        m_choices.terms.removeAll(term);
    } else if (!m_choices.terms.contains(term)) {
        m_choices.terms << term;
    }
    emit columnsChanged();
}

void Presentation::setTimeColumn(TimeColumn mode)
{
    m_choices.timeColumn = mode;
    emit columnsChanged();
}

void Presentation::setFilter(const QString& filter)
{
    if (std::exchange(m_choices.filter, filter) != filter)
        emit filterChanged();
}

void Presentation::setRows(const QString& structure)
{
    if (std::exchange(m_choices.rows, structure) == structure)
        return;
    setSort({});
    emit rowsChanged();
}

void Presentation::setSort(const Sort& sort)
{
    if (std::exchange(m_choices.sort, sort) != sort)
        emit sortChanged();
}

} // namespace unspool
