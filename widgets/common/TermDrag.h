#pragma once

// Terms of the filter language, as they are dragged from one panel to another.

#include <QMimeData>
#include <QStringList>

namespace unspool {

constexpr const char* kTermsMimeType = "application/x-unspool-terms";

/// Text fields take them as plain text. The caller owns it.
inline QMimeData* dragOfTerms(const QStringList& terms)
{
    auto* data = new QMimeData;
    data->setData(kTermsMimeType, terms.join('\n').toUtf8());
    data->setText(terms.join(' '));
    return data;
}

/// None for any other drag.
inline QStringList termsIn(const QMimeData& data)
{
    return QString::fromUtf8(data.data(kTermsMimeType)).split('\n', Qt::SkipEmptyParts);
}

} // namespace unspool
