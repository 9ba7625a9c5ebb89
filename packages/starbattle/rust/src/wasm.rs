seedcore::grid_exports!(crate::StarBattle, crate::EDITIONS);
