#pragma once

#include <QByteArray>
#include <QString>
#include <QStringConverter>

namespace unspool {

/// How an XML file spells its text, so that saving it changes only what was edited.
class XmlSpelling {
public:
    XmlSpelling() = default;
    explicit XmlSpelling(const QByteArray& bytes);

    /// With `\n` for each line break.
    QString decode(const QByteArray& bytes) const;
    QByteArray encode(QString text) const;

private:
    QStringConverter::Encoding m_encoding = QStringConverter::Utf8;
    bool m_byteOrderMark = false;
    bool m_carriageReturns = false;
};

} // namespace unspool
