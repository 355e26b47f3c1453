#pragma once

#include "app/document/QueryRunner.h"
#include "app/document/StreamSource.h"
#include "widgets/search/SearchForm.h"
#include "widgets/search/SearchPanel.h"

namespace unspool {

class BytePanel;
class MainWindow;
class PatternSet;

/// Adds the search panel and its commands to the window, and runs its searches in the background.
class SearchController : public QObject {
    Q_OBJECT

public:
    SearchController(MainWindow& window, BytePanel& bytes, QObject* parent);

private:
    void addActions(BytePanel& bytes);
    void search();
    void searchFor(const SearchQuery& query);
    void searchForSelection();
    void chooseFile();
    void goToNeighbour(bool backwards);
    void listAroundSelection(bool backwards);
    void start(QueryRunner::Task task);
    void cancel();
    void clear();
    void followStream(StreamSource::Change change);
    void say(const QString& text);

    MainWindow& m_window;
    SearchPanel& m_panel;
    std::optional<SearchQuery> m_query; ///< Of what the panel shows.
    std::shared_ptr<const PatternSet> m_patterns;
    QueryRunner::Task m_unfinished; ///< It starts again after it has made way for a decode.
    QueryRunner m_runner;
};

} // namespace unspool
