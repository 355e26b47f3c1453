#pragma once

#include <QList>
#include <QStringList>

#include <utility>
#include <vector>

namespace unspool {

/// What can be made out of XML that is being typed, and so is seldom well-formed. It looks into its text.
class Sketch {
public:
    struct Tag {
        QStringView name;
        std::vector<std::pair<QStringView, QStringView>> attributes;
        int parent = -1;
        std::vector<int> children;

        /// Null where it is missing.
        QStringView attribute(QStringView key) const;
    };

    /// Where the cursor stands.
    struct Place {
        enum class Sort : quint8 { Elsewhere, TagName, EndTagName, AttributeName, Value };
        Sort sort = Sort::Elsewhere;
        int tag = 0; ///< For an end tag, the one that is open.
        QStringView attribute;
        /// Of the name or the value.
        qsizetype begin = 0;
        qsizetype end = 0;
    };

    explicit Sketch(QStringView text, qsizetype cursor = -1);

    /// The first stands for the file, and has no name.
    const std::vector<Tag>& tags() const { return m_tags; }
    const Place& place() const { return m_place; }
    /// The names from the root down to a tag.
    QStringList pathOf(int tag) const;

private:
    qsizetype readEndTag(qsizetype at);
    qsizetype readStartTag(qsizetype at);
    qsizetype readAttribute(qsizetype at, int tag);
    qsizetype endOfName(qsizetype at) const;
    qsizetype endOfSpace(qsizetype at) const;
    void note(const Place& place);

    QStringView m_text;
    qsizetype m_cursor;
    std::vector<Tag> m_tags{1};
    std::vector<int> m_open{0};
    Place m_place;
};

} // namespace unspool
