"""The table's model as a tree, for screen readers."""

from PySide6.QtCore import QSortFilterProxyModel
from PySide6.QtWidgets import QTreeView

from cardtable_gui.models.table_model import TableModel
from cardtable_gui.panels.theme import px


class TableList(QTreeView):
    def __init__(self, model: TableModel) -> None:
        super().__init__(headerHidden=True)
        # Lines on the felt and empty places for chips have no words.
        worded = QSortFilterProxyModel(self)
        worded.setFilterRegularExpression(".")
        worded.setSourceModel(model)
        self.setModel(worded)
        self.setAccessibleName("Table as a list")
        self.setFixedWidth(px(240))
