#pragma once

#include "decoder/schema/xml/XmlElement.h"

#include <QList>
#include <QStringList>

namespace unspool {

/// The tags, attributes and keywords of the schema language, each with its line of help, as its XSD declares them.
class Grammar {
public:
    struct Word {
        QString text;
        QString help; ///< Translated.
        QString type; ///< The name of its type in the XSD, if that has one.
    };

    explicit Grammar(const QByteArray& xsd);

    /// A path names tags from the root down. The empty one is the file's.
    QList<Word> tagsIn(const QStringList& path) const;
    QList<Word> attributesOf(const QStringList& path) const;
    QList<Word> keywordsOf(const QStringList& path, const QString& attribute) const;
    QList<Word> keywordsOfType(const QString& type) const;

private:
    using Declarations = std::vector<const XmlElement*>;

    const XmlElement* named(std::string_view name) const;
    const XmlElement& typeOf(const XmlElement& declaration) const;
    Declarations declaredAt(const QStringList& path, std::string_view sort) const;
    void collect(const XmlElement& xml, std::string_view sort, Declarations& found) const;
    QList<Word> wordsOf(const Declarations& declarations) const;

    XmlElement m_root;
};

} // namespace unspool
