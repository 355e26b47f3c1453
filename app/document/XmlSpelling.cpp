#include "app/document/XmlSpelling.h"

#include <QList>
#include <QStringDecoder>
#include <QStringEncoder>

namespace unspool {

XmlSpelling::XmlSpelling(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        m_encoding = *marked;
        m_byteOrderMark = true;
    } else if (const auto wide = QStringConverter::encodingForData(bytes, u'<')) {
        m_encoding = *wide;
    } else {
        const bool declared = bytes.left(bytes.indexOf('>') + 1).toLower().contains("iso-8859-1");
        m_encoding = declared || !bytes.isValidUtf8() ? QStringConverter::Latin1 : QStringConverter::Utf8;
    }
    m_carriageReturns = QString(QStringDecoder(m_encoding).decode(bytes.left(4096))).contains("\r\n");
}

QString XmlSpelling::decode(const QByteArray& bytes) const
{
    return QString(QStringDecoder(m_encoding).decode(bytes)).replace("\r\n", "\n").replace('\r', '\n');
}

QByteArray XmlSpelling::encode(QString text) const
{
    if (m_carriageReturns)
        text.replace("\n", "\r\n");
    if (m_encoding != QStringConverter::Latin1) {
        const auto flag = m_byteOrderMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default;
        return QStringEncoder(m_encoding, flag).encode(text);
    }
    QByteArray bytes;
    for (const uint character : text.toUcs4()) {
        if (character <= 0xFF)
            bytes += static_cast<char>(character);
        else
            bytes += "&#" + QByteArray::number(character) + ';';
    }
    return bytes;
}

} // namespace unspool
