#pragma once

#include <QCoreApplication>
#include <QLineEdit>

namespace unspool {

/// Where the words of a NameSearch are typed.
class SearchLine : public QLineEdit {
    Q_DECLARE_TR_FUNCTIONS(unspool::SearchLine)

public:
    SearchLine()
    {
        constexpr int kMostLetters = 100;
        setPlaceholderText(tr("Search names and descriptions"));
        setAccessibleName(placeholderText());
        setClearButtonEnabled(true);
        setMaxLength(kMostLetters);
    }
};

} // namespace unspool
