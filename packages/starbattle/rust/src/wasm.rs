seedcore::grid_exports!(crate::StarBattle);
