#include "widgets/schema/Grammar.h"

#include "decoder/schema/Reporter.h"
#include "decoder/schema/xml/XmlTree.h"

#include <QCoreApplication>

#include <algorithm>

namespace unspool {
namespace {

QString textOf(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QString helpOf(const XmlElement& xml)
{
    const XmlElement* annotation = xml.child("annotation");
    const XmlElement* help = annotation != nullptr ? annotation->child("documentation") : nullptr;
    return help != nullptr ? QCoreApplication::translate("SchemaHelp", help->text.c_str()) : QString();
}

const XmlElement* withName(const std::vector<const XmlElement*>& declarations, const QString& name)
{
    const auto found = std::find_if(declarations.begin(), declarations.end(),
                                    [&](const XmlElement* each) { return textOf(each->name()) == name; });
    return found == declarations.end() ? nullptr : *found;
}

} // namespace

Grammar::Grammar(const QByteArray& xsd)
{
    std::vector<Diagnostic> diagnostics;
    Reporter reporter({}, diagnostics);
    m_root = readXmlTree(QString::fromUtf8(xsd), {}, 0, reporter).value_or(XmlElement());
}

QList<Grammar::Word> Grammar::tagsIn(const QStringList& path) const
{
    return wordsOf(declaredAt(path, "element"));
}

QList<Grammar::Word> Grammar::attributesOf(const QStringList& path) const
{
    return wordsOf(declaredAt(path, "attribute"));
}

QList<Grammar::Word> Grammar::keywordsOf(const QStringList& path, const QString& attribute) const
{
    const XmlElement* declaration = withName(declaredAt(path, "attribute"), attribute);
    if (declaration == nullptr)
        return {};
    Declarations found;
    collect(typeOf(*declaration), "enumeration", found);
    return wordsOf(found);
}

QList<Grammar::Word> Grammar::keywordsOfType(const QString& type) const
{
    Declarations found;
    if (const XmlElement* declaration = named(type.toStdString()))
        collect(*declaration, "enumeration", found);
    return wordsOf(found);
}

/// A type or a group.
const XmlElement* Grammar::named(std::string_view name) const
{
    const auto found = std::find_if(m_root.children.begin(), m_root.children.end(),
                                    [&](const XmlElement& each) { return !name.empty() && each.name() == name; });
    return found == m_root.children.end() ? nullptr : &*found;
}

/// One without a name lies in the declaration itself.
const XmlElement& Grammar::typeOf(const XmlElement& declaration) const
{
    const XmlElement* type = named(declaration.attribute("type").value_or(""));
    return type != nullptr ? *type : declaration;
}

Grammar::Declarations Grammar::declaredAt(const QStringList& path, std::string_view sort) const
{
    if (path.isEmpty())
        return m_root.child(sort) != nullptr ? Declarations{m_root.child(sort)} : Declarations();
    Declarations found;
    if (const XmlElement* tag = withName(declaredAt(path.first(path.size() - 1), "element"), path.back()))
        collect(typeOf(*tag), sort, found);
    return found;
}

void Grammar::collect(const XmlElement& xml, std::string_view sort, Declarations& found) const
{
    for (const char* reference : {"ref", "base", "memberTypes"}) {
        for (const QString& name : textOf(xml.attribute(reference).value_or("")).split(' ')) {
            if (const XmlElement* other = named(name.toStdString()))
                collect(*other, sort, found);
        }
    }
    for (const XmlElement& child : xml.children) {
        if (child.tag == sort)
            found.push_back(&child);
        else if (child.tag != "element" && child.tag != "attribute")
            collect(child, sort, found);
    }
}

QList<Grammar::Word> Grammar::wordsOf(const Declarations& declarations) const
{
    QList<Word> words;
    for (const XmlElement* each : declarations) {
        const QString text = textOf(each->attribute("value").value_or(each->name()));
        const QString help = helpOf(*each);
        if (std::none_of(words.begin(), words.end(), [&](const Word& word) { return word.text == text; }))
            words.append(
                {text, help.isEmpty() ? helpOf(typeOf(*each)) : help, textOf(each->attribute("type").value_or(""))});
    }
    return words;
}

} // namespace unspool
