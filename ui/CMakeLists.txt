# Each library links only to those above it.
diglot_library(look LINKS diglot_workspace Qt6::Widgets PRIVATE_LINKS KF6::BreezeIcons)
target_precompile_headers(diglot_look PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QFutureWatcher> <QKeyEvent> <QLabel> <QLineEdit>
    <QMainWindow> <QMenu> <QPainter> <QPlainTextEdit> <QPushButton> <QRegularExpression> <QTextBlock> <QTimer>
    <QTreeWidget>)

diglot_library(editor MOC PCH diglot_look LINKS diglot_look PRIVATE_LINKS KF6::SyntaxHighlighting)
diglot_library(preview MOC PCH diglot_look LINKS diglot_look
    PRIVATE_LINKS Qt6::WebEngineWidgets Qt6::WebChannel)
add_executable(diglot-pdf preview/main.cpp)
target_link_libraries(diglot-pdf PRIVATE diglot_preview Qt6::WebEngineCore)
diglot_library(panels MOC PCH diglot_look LINKS diglot_look)
diglot_library(page MOC PCH diglot_look LINKS diglot_editor diglot_preview diglot_panels
    PRIVATE_LINKS KF6::SonnetCore KF6::WidgetsAddons)
diglot_library(workbench MOC PCH diglot_look LINKS diglot_page PRIVATE_LINKS KF6::WidgetsAddons qt6keychain)
diglot_library(features MOC PCH diglot_look LINKS diglot_workbench
    PRIVATE_LINKS KF6::BreezeIcons KF6::CoreAddons KF6::WidgetsAddons)
diglot_library(shell MOC PCH diglot_look LINKS diglot_features PRIVATE_LINKS KF6::BreezeIcons KF6::WidgetsAddons)
diglot_resources(diglot_shell sample icons)

add_executable(diglot shell/main.cpp)
target_link_libraries(diglot PRIVATE diglot_shell)
add_dependencies(diglot diglot-pdf)
